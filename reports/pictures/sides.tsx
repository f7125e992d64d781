import type { ComponentChildren, VNode } from 'preact';
import type { Wording } from './depicted.js';

const SIDES = ['expected', 'actual'] as const;

/** Which side of a divergence this is. One that stands alone is neither. */
export function sideOf(sides: readonly unknown[], index: number): (typeof SIDES)[number] | undefined {
  return sides.length > 1 ? SIDES[index] : undefined;
}

/** The same part of each side's picture: beside the other where there is room, or else right above it. */
export function EachSide<Side extends Wording>(props: {
  sides: readonly Side[];
  class?: string;
  children: (side: Side, other?: Side) => ComponentChildren;
}): VNode {
  const { sides, children } = props;
  return (
    <div class={`each-side ${props.class ?? ''}`}>
      {sides.map((side, index) => {
        const name = sideOf(sides, index);
        return (
          <div class={name} data-side={index}>
            {name && <b class="side-name">{side.words[name]}</b>}
            {children(side, sides[1 - index])}
          </div>
        );
      })}
    </div>
  );
}
