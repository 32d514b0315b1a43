// The demo's screenshots are drawn when it starts, so that the package holds no picture files.

export interface DemoPicture {
  name: string
  caption: string
  svg: string
}

const drawing = (width: number, height: number, shapes: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="15" fill="#1f2933">${shapes}</svg>`

export const moderationQueue: DemoPicture = {
  name: 'moderation-queue.png',
  caption: 'The review’s title runs as script in the moderation queue',
  svg: drawing(
    720,
    300,
    `
    <rect width="720" height="300" fill="#f5f7fa"/>
    <rect width="720" height="44" fill="#d9dee5"/>
    <rect x="16" y="9" width="688" height="26" rx="13" fill="#fff"/>
    <text x="32" y="27">office.shop.example.com/moderation</text>
    <text x="24" y="84" font-size="20" font-weight="bold">Reviews to approve</text>
    <path d="M24 108h672v44H24zM24 162h672v44H24zM24 216h672v44H24z" fill="#fff" stroke="#d9dee5"/>
    <text x="40" y="135">Fits well</text>
    <text x="40" y="189">Arrived late</text>
    <rect x="300" y="104" width="330" height="130" rx="8" fill="#fff" stroke="#d92d20" stroke-width="3"/>
    <text x="320" y="136" font-weight="bold">office.shop.example.com says</text>
    <text x="320" y="166">Script from review 4711</text>
    <rect x="550" y="188" width="60" height="30" rx="6" fill="#2456d6"/>
    <text x="569" y="208" fill="#fff">OK</text>`,
  ),
}

export const recentApps: DemoPicture = {
  name: 'recent-apps.png',
  caption: 'The list of recent apps, with the wallet locked',
  svg: drawing(
    480,
    300,
    `
    <rect width="480" height="300" fill="#323f4b"/>
    <path d="M0 50h100v210H0zM380 50h100v210H380z" fill="#7b8794"/>
    <rect x="120" y="24" width="240" height="252" rx="14" fill="#fff"/>
    <text x="140" y="58" font-weight="bold">Wallet</text>
    <rect x="132" y="76" width="216" height="56" fill="none" stroke="#d92d20" stroke-width="3"/>
    <text x="144" y="114" font-size="28" font-weight="bold">€ 2,480.15</text>
    <text x="140" y="172">Rent</text><text x="340" y="172" text-anchor="end">-950.00</text>
    <text x="140" y="204">Pharmacy</text><text x="340" y="204" text-anchor="end">-23.40</text>
    <text x="140" y="236">Salary</text><text x="340" y="236" text-anchor="end">+2,900.00</text>`,
  ),
}

export async function asPng({ svg }: DemoPicture) {
  const { default: sharp } = await import('sharp')
  return Buffer.from(await sharp(Buffer.from(svg)).png().toBuffer())
}
