/** Cleans outside text of the NULs and lone surrogates that PostgreSQL refuses. */
export const storable = (text: string) => text.replaceAll('\0', '').toWellFormed()
