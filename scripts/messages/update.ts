// `npm run messages` gives each new message an empty entry in its catalogues, and drops the entries that are unused.
import { writeFileSync } from 'node:fs';
import { fileOf, OTHER_LANGUAGES, problemsOf, readCatalogue } from './catalogues';
import { placeOf, readSource, SOURCES } from './sources';

for (const [folder, source] of Object.entries(SOURCES)) {
  const { wanted, english } = readSource(source);
  for (const found of english) console.log(`${placeOf(found)} English outside t(): ${found.text}`);
  for (const language of OTHER_LANGUAGES) {
    const before = readCatalogue(folder, language);
    const after = Object.fromEntries(wanted.map((message) => [message, before[message] ?? '']));
    writeFileSync(fileOf(folder, language), `${JSON.stringify(after, null, 2)}\n`);
    for (const problem of problemsOf(wanted, after)) console.log(`${folder}/${language}.json ${problem}`);
  }
}
