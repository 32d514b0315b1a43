const SIGNATURES = {
  'image/png': ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR'],
  'image/jpeg': ['\xff\xd8\xff'],
  'image/gif': ['GIF87a', 'GIF89a'],
}

/** Told from the content alone: the sender can give a file any name and type. */
export function imageTypeOf(content: Buffer): string | null {
  const start = content.toString('latin1', 0, 16)
  const found = Object.entries(SIGNATURES).find(([, signatures]) =>
    signatures.some((signature) => start.startsWith(signature)),
  )
  return found?.[0] ?? null
}
