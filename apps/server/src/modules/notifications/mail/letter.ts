interface LetterLink {
  label: string
  /** In the web app. */
  path: string
}

/** A mail's content, all of it plain text. */
export interface Letter {
  subject: string
  paragraphs: string[]
  action: LetterLink
  footer?: LetterLink
}

const escapeHtml = (text: string) =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)

const BODY_STYLE =
  'font:15px/1.5 system-ui,sans-serif;max-width:560px;margin:24px auto;padding:0 16px'
const BUTTON_STYLE =
  'display:inline-block;padding:8px 16px;border-radius:6px;background:#2557d6;color:#fff;text-decoration:none'
const FOOTER_STYLE = 'font-size:13px;color:#667085'

export function renderLetter({ subject, paragraphs, action, footer }: Letter, publicUrl: string) {
  const textLink = ({ label, path }: LetterLink) => `${label}: ${publicUrl}${path}`
  const htmlLink = ({ label, path }: LetterLink, style: string) =>
    `<a href="${escapeHtml(publicUrl + path)}" style="${style}">${escapeHtml(label)}</a>`
  const blocks = [...paragraphs.map(escapeHtml), htmlLink(action, BUTTON_STYLE)]
  if (footer) blocks.push(htmlLink(footer, FOOTER_STYLE))
  const body = blocks.map((block) => `<p dir="auto">${block}</p>`).join('\n')
  return {
    subject,
    text: [...paragraphs, textLink(action), ...(footer ? [textLink(footer)] : [])].join('\n\n'),
    html: `<!doctype html>\n<html><body style="${BODY_STYLE}">\n${body}\n</body></html>`,
  }
}
