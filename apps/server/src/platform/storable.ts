/** Text from elsewhere, without the NULs and the halves of characters that PostgreSQL refuses. */
export const storable = (text: string) => text.replaceAll('\0', '').toWellFormed()
