/** CSV that a spreadsheet opens as the text that it holds. */

/** What begins a formula, in either width. Some locales split at semicolons, even between quotes. */
const FORMULA = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;
/** What would turn into a date, a time or another number, such as 3-1, 007 or 1e5. */
const CONVERTED = /^(?!(0|[1-9]\d{0,10})$)(?=.*\d)[\d\s.,:/%()$e-]+$|^(true|false)$/i;

/** @param {string | number} value */
function cell(value) {
  if (typeof value === "number") return String(value);
  const text = CONVERTED.test(value) ? `'${value}` : value.replace(FORMULA, "$1'");
  return `"${text.replaceAll('"', '""')}"`;
}

/**
 * Excel needs the byte-order mark to read Korean and Japanese.
 * @param {(string | number)[][]} rows
 */
export const csv = (rows) => `\uFEFF${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
