const LONGEST_TITLE = 80

/** A file name that every system accepts, such as `Web shop report 2026-03-01.docx`. */
export function downloadName(title: string, ending: string): string {
  const words = title.replace(/[\p{C}\s\\/:*?"<>|]+/gu, ' ').replace(/^[ .]+/, '')
  return `${Array.from(words).slice(0, LONGEST_TITLE).join('').trim()} ${ending}`.trim()
}
