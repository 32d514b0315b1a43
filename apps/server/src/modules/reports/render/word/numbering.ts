import { childrenNamed, toXml, wrap, type Element } from './xml.ts'

export const LIST_INDENT = 360
export const DEEPEST_LEVEL = 8

const BULLETS = ['•', '–', '◦']
const NUMBER_FORMATS = ['decimal', 'lowerLetter', 'lowerRoman']

function definition(id: number, isOrdered: boolean): string {
  const levels = Array.from({ length: DEEPEST_LEVEL + 1 }, (_, level) => {
    const format = isOrdered ? NUMBER_FORMATS[level % NUMBER_FORMATS.length] : 'bullet'
    const text = isOrdered ? `%${level + 1}.` : BULLETS[level % BULLETS.length]
    return `<w:lvl w:ilvl="${level}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/><w:lvlJc w:val="left"/><w:pPr><w:ind w:left="${(level + 1) * LIST_INDENT}" w:hanging="${LIST_INDENT}"/></w:pPr></w:lvl>`
  })
  return `<w:abstractNum w:abstractNumId="${id}"><w:multiLevelType w:val="multilevel"/>${levels.join('')}</w:abstractNum>`
}

/** Adds lists to a template's numbering part, beside its own. */
export function numbering(root: Element) {
  const highest = (name: string, attribute: string) =>
    childrenNamed(root, name).reduce(
      (most, { attributes }) => Math.max(most, Number(attributes[attribute]) || 0),
      0,
    )
  const bulleted = highest('w:abstractNum', 'w:abstractNumId') + 1
  const ordered = bulleted + 1
  const lastOwn = highest('w:num', 'w:numId')
  const lists: string[] = []

  function add(definitionId: number, override = ''): number {
    const id = lastOwn + lists.length + 1
    lists.push(
      `<w:num w:numId="${id}"><w:abstractNumId w:val="${definitionId}"/>${override}</w:num>`,
    )
    return id
  }

  return {
    bullets: add(bulleted),
    /** Each numbered list is one of its own, or it would count on from the last. */
    startList: (level: number, start: number) =>
      add(
        ordered,
        `<w:lvlOverride w:ilvl="${level}"><w:startOverride w:val="${start}"/></w:lvlOverride>`,
      ),
    // All definitions must come before all lists.
    toXml() {
      const own = (name: string) => childrenNamed(root, name).map(toXml)
      const children = [
        ...own('w:numPicBullet'),
        ...own('w:abstractNum'),
        definition(bulleted, false),
        definition(ordered, true),
        ...own('w:num'),
        ...lists,
      ]
      return wrap(root.name, root.attributes, children.join(''))
    },
  }
}
export type Numbering = ReturnType<typeof numbering>
