const ACRONYMS = /\b(mfa|ldap|sla|smtp|csv|dn|cvss|tls|api|url)\b/g

/** "User role changed" for `user.role_changed`, and "Issue" for `issueId`. */
export function englishWords(name: string): string {
  const words = name
    .replace(/(?<=ed)Ids$/, '')
    .replace(/(?<=.)I[dD](s?)$/, '$1')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[._]/g, ' ')
    .toLowerCase()
    .replace(ACRONYMS, (acronym) => acronym.toUpperCase())
  return words.charAt(0).toUpperCase() + words.slice(1)
}
