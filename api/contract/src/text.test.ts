import { expect, test } from 'vitest';
import { tidyLine } from './text';

test('a pile of marks on one letter is cut to thirty before it is normalised', () => {
  expect(tidyLine(`x${'\u0301\u200b'.repeat(5000)}${'\u0316'.repeat(5000)} y`)).toBe(
    `x${'\u0301'.repeat(30)} y`,
  );
  expect(tidyLine('श्रीमती लक्ष्मी')).toBe('श्रीमती लक्ष्मी');
});
