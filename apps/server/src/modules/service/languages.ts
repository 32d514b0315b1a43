import { readdir } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { LANGUAGE_TAG, type ServerInfo } from '@drydock/contracts'

const ENGLISH = 'en'

/** A language's name in that language. */
function ownNameOf(tag: string): string {
  try {
    const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag
    return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1)
  } catch {
    return tag
  }
}

/** English, and each language for which the operator has put a file in DATA_DIR. */
export async function listLanguages(dataDir: string): Promise<ServerInfo['languages']> {
  const files = await readdir(join(dataDir, 'ext', 'languages')).catch(() => [])
  const others = files
    .filter((file) => file.endsWith('.json'))
    .map((file) => basename(file, '.json'))
    .filter((tag) => LANGUAGE_TAG.test(tag) && tag !== ENGLISH)
  return [ENGLISH, ...others.toSorted()].map((name) => ({
    name,
    displayName: ownNameOf(name),
    default: name === ENGLISH,
  }))
}
