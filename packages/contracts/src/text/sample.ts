/** Room for a byte-order mark and a declaration of the encoding. */
const HEAD_BYTES = 1024
const SAMPLE_BYTES = 8 * 1024

function leadingAsciiLength(bytes: Uint8Array): number {
  let length = 0
  while (length < bytes.length && (bytes[length] ?? 0) < 0x80) length++
  return length
}

/**
 * The part of a file that shows its encoding: its head, and what follows its first non-ASCII byte.
 * That byte may come after 200 MB, and the detector reads only what fits in memory.
 */
export class TextSample {
  #buffer = new Uint8Array(SAMPLE_BYTES)
  #length = 0
  #asciiBytes = 0
  #hasNonAscii = false

  get isFull() {
    return this.#length === SAMPLE_BYTES
  }

  /** Empty for plain ASCII, so that the detector need not load its models, which take 50 MB. */
  get bytes(): Uint8Array {
    const bytes = this.#buffer.subarray(0, this.#length)
    return this.#hasNonAscii || bytes.includes(0) ? bytes : new Uint8Array()
  }

  add(chunk: Uint8Array): this {
    const start = this.#hasNonAscii ? 0 : this.#addAscii(chunk)
    if (this.#hasNonAscii) this.#append(chunk.subarray(start), SAMPLE_BYTES)
    return this
  }

  /** Returns the number of ASCII bytes that the chunk starts with. */
  #addAscii(chunk: Uint8Array): number {
    const length = leadingAsciiLength(chunk)
    this.#append(chunk.subarray(0, length), HEAD_BYTES)
    this.#asciiBytes += length
    this.#hasNonAscii = length < chunk.length
    // Leave out an even number of bytes, so that the pairs of UTF-16 stay aligned.
    if (this.#hasNonAscii) this.#length -= (this.#asciiBytes - this.#length) % 2
    return length
  }

  #append(bytes: Uint8Array, limit: number) {
    const kept = bytes.subarray(0, limit - this.#length)
    this.#buffer.set(kept, this.#length)
    this.#length += kept.length
  }
}
