// Moves a battle to any moment. The two sides of a divergence are one battle here, with one slider.
/* global stageLawn */
const PLAYING_SPEED = 4;
const EVENTS_SHOWN = 20;

/** Gives the function that shows the latest lines of a log at a time. At the mark, it scrolls to the mark. */
function stageLog(log) {
  const lines = [...log.children].map((line) => ({ line, time: Number(line.dataset.time) }));
  const mark = lines.find(({ line }) => line.matches('.mark-line'));
  return (now) => {
    const last = lines.findLastIndex(({ time }) => time <= now);
    const first = lines.findIndex(({ time }) => time === lines[last]?.time);
    const from = Math.min(last + 1 - EVENTS_SHOWN, first - 2);
    lines.forEach(({ line }, index) => {
      const hidden = index > last || index < from;
      if (line.hidden !== hidden) line.hidden = hidden;
    });
    log.scrollTop = now === mark?.time ? mark.line.offsetTop - log.clientHeight / 4 : log.scrollHeight;
  };
}

/** Hides each label that would run into the one before it, or off the end. */
function thinTicks(ticks) {
  const boxes = [...ticks.children].map((label) => [label, label.getBoundingClientRect()]);
  const end = ticks.getBoundingClientRect().right;
  let free = -Infinity;
  for (const [label, { left, right }] of boxes) {
    const fits = left >= free && right <= end;
    label.style.visibility = fits ? '' : 'hidden';
    if (fits) free = right + 5;
  }
}

function playBattle(battle) {
  const all = (selector) => [...battle.querySelectorAll(selector)];
  const words = JSON.parse(battle.dataset.words);
  const slider = battle.querySelector('input');
  const { previous, play, next, back } = Object.fromEntries(all('button').map((button) => [button.name, button]));
  const rolls = all('.roll');
  const parts = [...all('.lawn').map((lawn, side) => stageLawn(lawn, rolls[side])), ...all('.events').map(stageLog)];
  const timed = all('[data-from]');
  const times = all('[data-time]')
    .map(({ dataset }) => Number(dataset.time))
    .sort((a, b) => a - b);
  // A slider rounds its value, and would miss an event by a hair. So the times come from its attributes.
  const [opening, end] = ['value', 'max'].map((name) => Number(slider.getAttribute(name)));
  let now = opening;
  let frame;

  function show(time) {
    now = Math.min(Math.max(time, 0), end);
    slider.value = now;
    slider.ariaValueText = battle.querySelector('output').textContent = words.seconds.replace('{time}', now.toFixed(2));
    for (const element of timed) element.hidden = now < element.dataset.from || now >= element.dataset.until;
    for (const cursor of all('.cursor'))
      cursor.setAttribute('transform', `translate(${cursor.ownerSVGElement.viewBox.baseVal.width * (now / end)})`);
    for (const showPart of parts) showPart(now);
  }

  function pause() {
    cancelAnimationFrame(frame);
    frame = undefined;
    play.textContent = words.play;
  }

  function advance(since) {
    frame = requestAnimationFrame((clock) => {
      show(now + (PLAYING_SPEED * (clock - (since ?? clock))) / 1000);
      if (now < end) advance(clock);
      else pause();
    });
  }

  function stopAt(time) {
    pause();
    show(time);
  }

  play.addEventListener('click', () => {
    if (frame !== undefined) return pause();
    if (now >= end) show(0);
    play.textContent = words.pause;
    advance();
  });
  slider.addEventListener('input', () => show(slider.valueAsNumber > end * (1 - 1e-9) ? end : slider.valueAsNumber));
  previous.addEventListener('click', () => stopAt(times.findLast((time) => time < now) ?? 0));
  next.addEventListener('click', () => stopAt(times.find((time) => time > now) ?? end));
  back?.addEventListener('click', () => stopAt(opening));
  show(now);
  // The charts are as wide as the picture and keep their height. Inside a closed rule they have no size until it opens.
  new ResizeObserver(() => {
    all('.ticks').forEach(thinTicks);
    show(now);
  }).observe(battle.querySelector('.timeline'));
}

document.querySelectorAll('.battle').forEach(playBattle);
