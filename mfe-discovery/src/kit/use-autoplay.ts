import { type DOMAttributes, useEffect, useEffectEvent, useState } from 'react';

const INTERVAL_MS = 5000;

export interface Autoplay {
  paused: boolean;
  togglePaused: () => void;
  /** Spread on an element that must keep still while the pointer or the focus is in it. */
  holdProps: DOMAttributes<HTMLElement>;
}

/** Calls `advance` once a slide has shown for five seconds. With reduced motion it starts paused. */
export function useAutoplay(slide: number, advance: () => void): Autoplay {
  const [paused, setPaused] = useState(false);
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const onTick = useEffectEvent(advance);
  const isRunning = !paused && !hovered && !focused;

  useEffect(() => {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) setPaused(true);
  }, []);

  // A change of slide restarts the timer, so one chosen by hand gets its full time too.
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => onTick(), INTERVAL_MS);
    return () => clearInterval(timer);
  }, [isRunning, slide]);

  return {
    paused,
    togglePaused: () => setPaused(!paused),
    holdProps: {
      onPointerEnter: () => setHovered(true),
      onPointerLeave: () => setHovered(false),
      onFocus: () => setFocused(true),
      onBlur: () => setFocused(false),
    },
  };
}
