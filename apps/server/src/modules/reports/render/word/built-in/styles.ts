import { ACCENT, MUTED, RULE } from '../markup.ts'
import { border, colour, font, paragraphStyle, size, spacing, STYLES, styleXml } from '../styles.ts'

/** A4, in twips. */
export const PAGE = { width: 11_906, height: 16_838, margin: 1_304 }
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.margin

const RIGHT_TAB = `<w:tabs><w:tab w:val="right" w:pos="${TEXT_WIDTH}"/></w:tabs>`
const SMALL = colour(MUTED) + size(8.5)

const BUILT_IN_STYLES = {
  ...STYLES,
  CoverLabel: paragraphStyle(
    'Cover Label',
    spacing(3200, 240),
    `<w:b/><w:caps/>${colour(MUTED)}<w:spacing w:val="30"/>${size(11)}`,
  ),
  Title: paragraphStyle(
    'Title',
    `<w:pBdr>${border('bottom', ACCENT, 18, 12)}</w:pBdr>${spacing(0, 280, 240)}`,
    `<w:b/>${colour(ACCENT)}${size(34)}`,
  ),
  Subtitle: paragraphStyle('Subtitle', spacing(0, 2600), colour(MUTED) + size(16)),
  CoverNote: paragraphStyle('Cover Note', spacing(480, 0), colour(MUTED) + size(9)),
  TOCHeading: paragraphStyle(
    'TOC Heading',
    `<w:pageBreakBefore/><w:pBdr>${border('bottom', ACCENT, 8, 4)}</w:pBdr>${spacing(0, 160)}`,
    `<w:b/>${colour(ACCENT)}${size(20)}`,
  ),
  FactLabel: paragraphStyle('Fact Label', spacing(0, 0, 240), `<w:b/>${colour(MUTED)}${size(9.5)}`),
  ListBullet: paragraphStyle(
    'List Bullet',
    `<w:numPr><w:numId w:val="1"/></w:numPr>${spacing(0, 60)}`,
  ),
  PlaceList: paragraphStyle('Place List', spacing(0, 60, 240), size(8.5)),
  Header: paragraphStyle(
    'header',
    `<w:pBdr>${border('bottom', RULE, 4, 4)}</w:pBdr>${RIGHT_TAB}${spacing(0, 0)}`,
    SMALL,
  ),
  Footer: paragraphStyle('footer', RIGHT_TAB + spacing(0, 0), SMALL),
}
export type BuiltInStyle = keyof typeof BUILT_IN_STYLES

export const STYLE_DEFINITIONS = [
  `<w:docDefaults><w:rPrDefault><w:rPr>${font('Calibri')}${size(10.5)}<w:lang w:val="en-GB"/></w:rPr></w:rPrDefault>`,
  `<w:pPrDefault><w:pPr>${spacing(0, 120, 264)}</w:pPr></w:pPrDefault></w:docDefaults>`,
  '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/><w:pPr><w:widowControl/></w:pPr></w:style>',
  ...Object.entries(BUILT_IN_STYLES).map(([id, style]) => styleXml(id, style)),
].join('')
