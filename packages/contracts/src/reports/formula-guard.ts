// A spreadsheet program runs a cell that starts like a formula. An apostrophe before it keeps it text.

export const FORMULA_SIGNS = '=+\\-@＝＋－＠'

// Apostrophes that the text itself starts with count too, so that removing one guard gives it back.
const FORMULA_START = new RegExp(`^'*(?:[\\t\\r\\n]|\\s*[${FORMULA_SIGNS}])`)

export const guardCell = (cell: string) => (FORMULA_START.test(cell) ? `'${cell}` : cell)

export const isGuardedCell = (cell: string) => cell.startsWith("'") && FORMULA_START.test(cell)
