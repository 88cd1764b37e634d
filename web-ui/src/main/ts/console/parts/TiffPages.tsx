import { useQuery } from "@tanstack/react-query";
import { useId } from "react";
import UTIF from "utif2";
import { Loaded } from "./Loaded";
import { Pager } from "./Pager";

/** A letter page at 800 dots per inch. A larger one would freeze the tab. */
const MOST_PIXELS = 60_000_000;
const MOST_PAGES = 5000;

export default function TiffPages({ file }: { file: Blob }) {
  const read = useQuery({
    queryKey: [useId()],
    queryFn: () => open(file),
    staleTime: "static",
    structuralSharing: false,
  });
  return <Loaded read={read}>{(tiff) => <Pager {...tiff} />}</Loaded>;
}

async function open(file: Blob) {
  const bytes = await file.arrayBuffer();
  const pages = await Promise.resolve(bytes)
    .then((all) => (ends(new DataView(all)) ? UTIF.decode(all).filter((page) => page.t256) : []))
    .catch(() => []);
  if (pages.length === 0) {
    throw new Error("Esta imagen no se puede mostrar. Descárguela para abrirla.");
  }
  return {
    pages: pages.length,
    // A copy, since decoding leaves the pixels in the page.
    draw: (number: number) => Promise.resolve({ ...pages[number - 1]! }).then((page) => draw(bytes, page)),
  };
}

/** Each page points to the next, and the library would follow a circle of them for ever. */
function ends(tiff: DataView): boolean {
  const intel = tiff.getUint8(0) === 0x49;
  let at = tiff.getUint32(4, intel);
  for (let pages = 0; at !== 0 && pages < MOST_PAGES; pages++) {
    at = tiff.getUint32(at + 2 + 12 * tiff.getUint16(at, intel), intel);
  }
  return at === 0;
}

function draw(bytes: ArrayBuffer, page: UTIF.IFD) {
  if (!(Number(page.t256) * Number(page.t257) <= MOST_PIXELS)) {
    throw new Error("Too large");
  }
  UTIF.decodeImage(bytes, page);
  const canvas = Object.assign(document.createElement("canvas"), { width: page.width, height: page.height });
  const pixels = new ImageData(new Uint8ClampedArray(UTIF.toRGBA8(page)), page.width, page.height);
  canvas.getContext("2d")!.putImageData(pixels, 0, 0);
  return { canvas };
}
