import { useRef, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import { isCharacter, TYPING_PAUSE_MS } from './keys.ts';

/**
 * A select that keeps the focus after a choice, and then passes letters to the page's shortcuts.
 * Until a choice is made, and while its name is being typed, letters pick an option as usual.
 */
export function FilterSelect({ onChange, ...props }: ComponentProps<'select'>): ReactNode {
  const isChosen = useRef(false);
  const typedAtMs = useRef(-Infinity);

  function onKeyDown(event: KeyboardEvent): void {
    if (!isCharacter(event.nativeEvent) || event.key === ' ') return;
    if (isChosen.current && event.timeStamp - typedAtMs.current >= TYPING_PAUSE_MS) {
      event.preventDefault();
      return;
    }
    typedAtMs.current = event.timeStamp;
    event.stopPropagation();
  }

  return (
    <select
      {...props}
      className="filter"
      onKeyDown={onKeyDown}
      onPointerDown={() => (isChosen.current = true)}
      onBlur={() => (isChosen.current = false)}
      onChange={(event) => {
        isChosen.current = true;
        onChange?.(event);
      }}
    />
  );
}
