import { Box } from '@mantine/core'
import { encode } from 'uqr'
import { t } from '../../../lib/i18n/i18n.ts'

const WIDTH = 122

/** Black on white in both themes, and with a white edge, since scanners need both. */
export function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { ecc: 'L', border: 0 })
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  )
  return (
    <Box bg="white" p={14} bdrs="md" bd="1px solid var(--line)" lh={0}>
      <svg
        role="img"
        aria-label={t('QR code')}
        width={WIDTH}
        height={WIDTH}
        viewBox={`0 0 ${size} ${size}`}
      >
        <path d={squares.join('')} fill="black" />
      </svg>
    </Box>
  )
}
