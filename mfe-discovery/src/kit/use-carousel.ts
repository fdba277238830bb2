import useEmblaCarousel, { type EmblaViewportRefType } from 'embla-carousel-react';
import { type DOMAttributes, useEffect, useRef, useState } from 'react';

const DRAG_THRESHOLD_PX = 50;

interface Carousel {
  /** Spread on the element that clips the row of slides. */
  viewportProps: DOMAttributes<HTMLElement> & { ref: EmblaViewportRefType };
  /** Spread on a slide with links or buttons, to show it when the keyboard reaches them. */
  focusProps: (index: number) => DOMAttributes<HTMLElement>;
  selected: number;
  select: (index: number) => void;
  step: (step: 1 | -1) => void;
  isOnScreen: () => boolean;
}

function prefersJumps(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** A row of slides that wraps around both ways, and follows a mouse or a finger. */
export function useCarousel(startIndex = 0): Carousel {
  // Embla follows the focus only within 10 ms of the Tab key, which a busy device misses. `focusProps` always does.
  const [ref, embla] = useEmblaCarousel({ loop: true, align: 'start', startIndex, watchFocus: false });
  const [selected, setSelected] = useState(startIndex);
  const dragStart = useRef<{ x: number; slide: number }>(null);

  useEffect(() => {
    if (!embla) return;
    const follow = (): void => setSelected(embla.selectedScrollSnap());
    embla.on('select', follow).on('reInit', follow);
    return () => void embla.off('select', follow).off('reInit', follow);
  }, [embla]);

  function step(by: 1 | -1): void {
    if (by === 1) embla?.scrollNext(prefersJumps());
    else embla?.scrollPrev(prefersJumps());
  }

  function isOnScreen(): boolean {
    const box = embla?.rootNode().getBoundingClientRect();
    return box !== undefined && box.bottom >= 0 && box.top < innerHeight;
  }

  // Embla lets a slow drag spring back unless it passes half a slide. This runs after it has decided.
  function finishDrag(endX: number): void {
    const start = dragStart.current;
    dragStart.current = null;
    if (!start || Math.abs(endX - start.x) <= DRAG_THRESHOLD_PX) return;
    requestAnimationFrame(() => {
      if (embla?.selectedScrollSnap() === start.slide) step(endX < start.x ? 1 : -1);
    });
  }

  return {
    viewportProps: {
      ref,
      onPointerDown: ({ clientX }) => {
        dragStart.current = { x: clientX, slide: selected };
      },
      onPointerUp: ({ clientX }) => finishDrag(clientX),
    },
    focusProps: (index) => ({
      onFocus: ({ target }) => target.matches(':focus-visible') && embla?.scrollTo(index, true),
    }),
    selected,
    select: (index) => embla?.scrollTo(index, prefersJumps()),
    step,
    isOnScreen,
  };
}
