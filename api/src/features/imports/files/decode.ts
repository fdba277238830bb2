import { text } from 'node:stream/consumers';
import AutoDetectDecoderStream from 'autodetect-decoder-stream';
import { invalid } from '../../../platform/http/refusals';

/** A text file's content, whichever way Excel, Notepad or a phone saved it. */
export function decodeText(content: Buffer): Promise<string> {
  const decoder = new AutoDetectDecoderStream({ defaultEncoding: 'windows-1252', minConfidence: 0.9 });
  return text(decoder.end(content)).catch(() => {
    throw invalid('file', 'This file is not text that can be read. Save it as .xlsx or CSV UTF-8');
  });
}
