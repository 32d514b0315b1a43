// What the operator says of the interface in DATA_DIR/ext/environment.json.
import { Flag, LANGUAGE_TAG, type ServerInfo } from '@drydock/contracts'
import { z } from 'zod'
import { distinct } from '../../../platform/collections.ts'
import { catalogLanguages } from '../../../platform/ext/catalogs.ts'
import { readExtFile, type ExtSource } from '../../../platform/ext/read.ts'

const ENGLISH = 'en'

const Tag = z.string().regex(LANGUAGE_TAG)
const Language = z.union([
  Tag.transform((name) => ({ name, displayName: undefined })),
  z.object({ name: Tag, displayName: z.string().optional() }),
])

const Environment = z.object({
  capabilities: z.object({ rtlSwitcher: Flag.optional() }),
  product: z.object({ languages: z.array(Language).optional() }).optional(),
})

/** A language's name in that language. */
function ownNameOf(tag: string): string {
  try {
    const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag
    return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1)
  } catch {
    return tag
  }
}

export async function readEnvironment(source: ExtSource) {
  const environment = await readExtFile(source, 'environment.json', Environment)
  const listed = environment?.product?.languages ?? []
  const names = [ENGLISH, ...(await catalogLanguages(source)), ...listed.map(({ name }) => name)]
  const languages: ServerInfo['languages'] = distinct(names).map((name) => ({
    name,
    displayName: listed.find((language) => language.name === name)?.displayName || ownNameOf(name),
    default: name === ENGLISH,
  }))
  return { languages, rtlSwitcher: environment?.capabilities.rtlSwitcher ?? false }
}
