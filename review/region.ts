import type { Box } from "../src/document/types.ts";

export type Marking = Readonly<{
  /** Takes the keys and the pointer. */
  element: HTMLElement;
  /** The page's size, in the units of boxes. */
  size(): Readonly<{ width: number; height: number }>;
  onChange(box: Box): void;
  signal: AbortSignal;
}>;

const ARROWS: Readonly<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Arrow keys move by this share of the page's width. */
const STEP = 0.01;

/** Lets the user drag a region, or move `start` with the keys. Undefined if they give up. */
export function markRegion(start: Box, { element, size, onChange, signal: outer }: Marking): Promise<Box | undefined> {
  const ended = new AbortController();
  const options = { signal: ended.signal };
  let [box, corner]: [Box, (readonly [number, number])?] = [start];
  const show = (next: Box): void => {
    box = next;
    onChange(box);
  };
  const pointOf = ({ clientX, clientY }: PointerEvent) => {
    const { left, top, width } = element.getBoundingClientRect();
    return [((clientX - left) * size().width) / width, ((clientY - top) * size().width) / width] as const;
  };
  return new Promise((resolve) => {
    const end = (result?: Box): void => {
      ended.abort();
      resolve(result);
    };
    const onKey = (event: KeyboardEvent): void => {
      const arrow = ARROWS[event.key];
      if (!arrow && event.key !== "Enter" && event.key !== "Escape") return;
      event.preventDefault();
      if (!arrow) return void end(event.key === "Enter" ? box : undefined);
      const step = STEP * size().width;
      const [x, y] = [step * arrow[0], step * arrow[1]];
      const [left, top] = event.shiftKey ? box : [box[0] + x, box[1] + y];
      show([left, top, Math.max(left + step, box[2] + x), Math.max(top + step, box[3] + y)]);
    };
    const onDown = (event: PointerEvent): void => {
      element.setPointerCapture(event.pointerId);
      corner = pointOf(event);
    };
    const onMove = (event: PointerEvent): void => {
      if (!corner) return;
      const [[x, y], [startX, startY]] = [pointOf(event), corner];
      show([Math.min(x, startX), Math.min(y, startY), Math.max(x, startX), Math.max(y, startY)]);
      if (event.type !== "pointerup") return;
      corner = undefined;
      if (x !== startX && y !== startY) end(box);
    };
    outer.addEventListener("abort", () => end(), options);
    element.addEventListener("keydown", onKey, options);
    element.addEventListener("pointerdown", onDown, options);
    for (const type of ["pointermove", "pointerup"] as const) element.addEventListener(type, onMove, options);
    element.focus({ preventScroll: true });
    show(start);
  });
}
