// Prints the text of a PDF's first page, as Firefox would copy it.
// Usage: node text.mjs FOLDER FILE, where npm has installed pdfjs-dist in FOLDER.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, file] = process.argv.slice(2);
// It warns, on standard output, that it has no canvas to draw on.
console.log = () => {};
const { getDocument } = await import(pathToFileURL(`${folder}/node_modules/pdfjs-dist/legacy/build/pdf.mjs`));
const document = await getDocument({ data: new Uint8Array(readFileSync(file)) }).promise;
const { items } = await (await document.getPage(1)).getTextContent();
process.stdout.write(items.map((item) => (item.hasEOL ? `${item.str}\n` : item.str)).join(""));
