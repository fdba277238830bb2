import useEmblaCarousel, { type EmblaViewportRefType } from 'embla-carousel-react';
import { type DOMAttributes, useEffect, useRef, useState } from 'react';

const DRAG_THRESHOLD_PX = 50;

interface Carousel {
  /** Spread on the element that clips the row of slides. */
  viewportProps: DOMAttributes<HTMLElement> & { ref: EmblaViewportRefType };
  selected: number;
  select: (index: number) => void;
  step: (step: 1 | -1) => void;
}

function prefersJumps(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** A row of slides that wraps around both ways, and follows a mouse or a finger. */
export function useCarousel(startIndex = 0): Carousel {
  const [ref, embla] = useEmblaCarousel({ loop: true, align: 'start', startIndex });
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
    selected,
    select: (index) => embla?.scrollTo(index, prefersJumps()),
    step,
  };
}
