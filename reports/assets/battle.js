// Moves a battle's lawn to any moment. Each shape carries its track: [time, x, y] points, joined by straight lines.
const SPEED = 4;
const EVENTS_SHOWN = 20;

function positionAt(track, time) {
  const index = track.findLastIndex(([start]) => start <= time);
  if (index < 0) return undefined;
  const [start, x, y] = track[index];
  const [end, nextX] = track[index + 1] ?? [Infinity, x];
  // A point with no position ends the track.
  if (x === undefined) return undefined;
  return [x + ((nextX ?? x) - x) * ((time - start) / (end - start)), y];
}

/** Beyond the lawn's edge, distances shrink so that a long queue stays in sight. */
function squeezed(x, { dataset }) {
  const beyond = Math.max(0, x - dataset.edge);
  return x - beyond * (1 - dataset.squeeze);
}

function playBattle(battle) {
  const slider = battle.querySelector('input');
  const lawn = battle.querySelector('.lawn');
  const log = battle.querySelector('.events');
  const shapes = [...battle.querySelectorAll('[data-track]')].map((shape) => [shape, JSON.parse(shape.dataset.track)]);
  const events = [...battle.querySelectorAll('[data-time]')];
  const times = events.map(({ dataset }) => Number(dataset.time));
  const [previous, play, next] = battle.querySelectorAll('button');
  // A slider rounds its value, and would miss an event by a hair.
  let now = Number(slider.getAttribute('value'));
  let frame;

  function show(time) {
    now = Math.min(Math.max(time, 0), Number(slider.max));
    slider.value = now;
    slider.ariaValueText = battle.querySelector('output').textContent = `${now.toFixed(2)} s`;
    for (const [shape, track] of shapes) {
      const position = positionAt(track, now);
      shape.style.display = position ? '' : 'none';
      if (position) shape.setAttribute('transform', `translate(${squeezed(position[0], lawn)},${position[1]})`);
    }
    for (const cursor of battle.querySelectorAll('.cursor'))
      cursor.setAttribute(
        'transform',
        `translate(${(cursor.ownerSVGElement.viewBox.baseVal.width * now) / slider.max})`,
      );
    const last = times.findLastIndex((time) => time <= now);
    events.forEach((event, index) => {
      event.hidden = index > last || (index <= last - EVENTS_SHOWN && times[index] !== times[last]);
    });
    log.scrollTop = log.scrollHeight;
  }

  // The two sides of a divergence move together.
  const group = battle.closest('.sides') ?? battle;
  const seek = (time) => group.dispatchEvent(new CustomEvent('seek', { detail: time }));
  group.addEventListener('seek', ({ detail }) => show(detail));

  function pause() {
    cancelAnimationFrame(frame);
    frame = undefined;
    play.textContent = 'Play';
  }

  function advance(since) {
    frame = requestAnimationFrame((clock) => {
      seek(now + (SPEED * (clock - (since ?? clock))) / 1000);
      if (now < Number(slider.max)) advance(clock);
      else pause();
    });
  }

  play.addEventListener('click', () => {
    if (frame !== undefined) return pause();
    if (now >= Number(slider.max)) seek(0);
    play.textContent = 'Pause';
    advance();
  });
  slider.addEventListener('input', () => seek(slider.valueAsNumber));
  previous.addEventListener('click', () => seek(times.findLast((time) => time < now) ?? 0));
  next.addEventListener('click', () => seek(times.find((time) => time > now) ?? now));
  show(now);
  // Inside a closed rule, the log has no height to scroll by.
  battle.closest('details')?.addEventListener('toggle', () => show(now));
}

document.querySelectorAll('.battle').forEach(playBattle);
