package co.legajo.extraction;

/** What a child reads from its files. */
public enum ExtractionMode {
  TEXT,
  /** The text, scanned pages included. */
  OCR,
  /** The number of pages of a PDF or a TIFF, given as the text. */
  PAGES,
  /** Nothing: it binds them into one PDF, as {@link Folios} instruct it. */
  BINDING
}
