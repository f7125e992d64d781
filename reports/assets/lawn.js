// Puts a battle's zombies and portals on its lawn, so that none covers another, and lists them row by row.
/* exported stageLawn */
const TOKEN_GAP = 1;

/** A track is [time, x] points, joined by straight lines. */
function xOnTrack(track, time) {
  const index = track.findLastIndex(([start]) => start <= time);
  if (index < 0) return undefined;
  const [start, x] = track[index];
  const [end, nextX] = track[index + 1] ?? [Infinity, x];
  return x + (nextX - x) * ((time - start) / (end - start));
}

/** Gives each box a lane and a left edge, as near to its middle as the others allow. The middle lanes fill first. */
function packLanes(boxes, { width, height }) {
  const count = Math.max(1, Math.floor(height / (boxes[0].height + TOKEN_GAP)));
  const lanes = Array.from({ length: count }, (_, index) => ({ offset: index - (count - 1) / 2, end: 0, boxes: [] }));
  lanes.sort((a, b) => Math.abs(a.offset) - Math.abs(b.offset));
  for (const box of boxes) {
    const leftIn = ({ end }) => Math.max(end, Math.min(box.middle - box.width / 2, width - box.width));
    const lane = lanes.reduce((best, other) => (leftIn(other) < leftIn(best) ? other : best));
    box.left = leftIn(lane);
    box.top = (height - box.height) / 2 + lane.offset * (box.height + TOKEN_GAP);
    lane.end = box.left + box.width + TOKEN_GAP;
    lane.boxes.unshift(box);
  }
  for (const lane of lanes) {
    let limit = width;
    for (const box of lane.boxes) limit = (box.left = Math.min(box.left, limit - box.width)) - TOKEN_GAP;
  }
}

/** Lays out one row's ground or street. On the ground, a label fits only if it still covers its true place. */
function layOutStrip(strip, pieces) {
  const size = strip.getBoundingClientRect();
  const [left, right] = [Number(strip.dataset.left), Number(strip.dataset.right)];
  const boxes = pieces.map(({ token, x }) => {
    const { width, height } = token.getBoundingClientRect();
    return { token, width, height, middle: size.width * Math.min(Math.max((x - left) / (right - left), 0), 1) };
  });
  packLanes(boxes, size);
  const isInPlace = (box) => Math.abs(box.left + box.width / 2 - box.middle) <= box.width / 2 + TOKEN_GAP;
  return {
    strip,
    pieces,
    boxes,
    fits: boxes.every((box) => box.left >= 0 && (strip.matches('.street') || isInPlace(box))),
  };
}

function layOutStrips(strips) {
  for (const [strip, pieces] of strips) {
    strip.classList.remove('dots');
    setChildren(
      strip,
      pieces.map(({ token }) => token),
    );
  }
  // Every strip is measured before any is changed, so the browser lays the page out twice at most.
  const tried = strips.filter(([, pieces]) => pieces.length > 0).map((entry) => layOutStrip(...entry));
  for (const { strip, fits } of tried) strip.classList.toggle('dots', !fits);
  const boxes = tried.flatMap((first) => (first.fits ? first : layOutStrip(first.strip, first.pieces)).boxes);
  for (const { token, left, top } of boxes) token.style.translate = `${Math.max(0, left)}px ${top}px`;
}

/** Elements that stay are left alone, or a click on one would be lost while the battle plays. */
function setChildren(parent, children) {
  const isSame =
    children.length === parent.children.length && children.every((child, at) => child === parent.children[at]);
  if (!isSame) parent.replaceChildren(...children);
}

function readPiece(entry) {
  const [origin, row, from, until, track] = JSON.parse(entry.dataset.piece);
  const token = entry.firstElementChild.cloneNode(true);
  token.textContent = token.dataset.label ?? token.textContent;
  token.title = entry.textContent;
  const isPortal = token.matches('.portal');
  token.dataset.life = entry.dataset.life = `${origin}${isPortal ? 'p' : ''}`;
  return {
    entry,
    token,
    row: String(row),
    from,
    until: until ?? Infinity,
    track,
    counts: !isPortal && !token.matches('.dying'),
  };
}

/** Gives the function that shows one side's lawn and roll at a time. */
function stageLawn(lawn, roll) {
  const pieces = [...roll.querySelector('template').content.children].map(readPiece);

  function pick({ target }) {
    const { life } = target.closest('[data-life]')?.dataset ?? {};
    for (const { token, entry } of pieces)
      for (const element of [token, entry]) element.classList.toggle('picked', element.dataset.life === life);
    lawn.nextElementSibling.textContent =
      pieces.find(({ entry }) => entry.isConnected && entry.dataset.life === life)?.token.title ?? '';
  }
  lawn.addEventListener('click', pick);
  roll.addEventListener('click', pick);

  return (time) => {
    const present = pieces
      .filter(({ from, until }) => from <= time && time < until)
      .map((piece) => ({ ...piece, x: xOnTrack(piece.track, time) }))
      .sort((a, b) => (a.x ?? Number.MAX_VALUE) - (b.x ?? Number.MAX_VALUE));
    const strips = [...roll.querySelectorAll('[data-row]')].flatMap((list) => {
      const inRow = present.filter(({ row }) => row === list.dataset.row);
      const count = inRow.filter(({ counts }) => counts).length;
      list.hidden = inRow.length === 0;
      list.querySelector('.count').textContent = count;
      setChildren(
        list.querySelector('dd'),
        inRow.map(({ entry }) => entry),
      );

      const row = lawn.querySelector(`[data-row="${list.dataset.row}"]`);
      if (!row) return [];
      row.querySelector('.count').textContent = count;
      const [ground, street] = row.querySelectorAll('div');
      const edge = Number(street.dataset.left);
      return [
        [ground, inRow.filter(({ x }) => x <= edge)],
        [street, inRow.filter(({ x }) => x > edge)],
      ];
    });
    layOutStrips(strips);
  };
}
