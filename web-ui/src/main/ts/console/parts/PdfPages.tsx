import type { PDFDocumentProxy } from "pdfjs-dist";
import { useEffect, useState } from "react";
import { Failure } from "./Failure";
import { Waiting } from "./Loaded";
import { Pager } from "./Pager";
import { drawPage, openPdf, textOfPage } from "./pdf";

export default function PdfPages({ file }: { file: Blob }) {
  const [pdf, setPdf] = useState<PDFDocumentProxy | Error>();
  useEffect(() => {
    const closing = new AbortController();
    openPdf(file, closing.signal).then(setPdf, () =>
      setPdf(new Error("Este PDF no se puede mostrar: está dañado o pide contraseña. Descárguelo para abrirlo.")),
    );
    return () => closing.abort();
  }, [file]);
  if (!pdf) {
    return <Waiting />;
  }
  return pdf instanceof Error ? (
    <Failure error={pdf} />
  ) : (
    <Pager pages={pdf.numPages} draw={(page) => draw(pdf, page)} />
  );
}

async function draw(pdf: PDFDocumentProxy, page: number) {
  const [{ canvas }, text] = await Promise.all([drawPage(pdf, page, 2.5), textOfPage(pdf, page)]);
  return { canvas, text };
}
