import { ActionIcon, CopyButton } from '@mantine/core'
import { Check, Copy } from 'lucide-react'
import type { ReactNode } from 'react'
import { t } from '../lib/i18n/i18n.ts'
import classes from './CodeBlock.module.css'

/** Shows `code` as it is, or `children` in its place if it has been highlighted. */
export function CodeBlock({ code, children }: { code: string; children?: ReactNode }) {
  return (
    <div className={classes.block} dir="ltr">
      <pre tabIndex={0}>{children ?? <code>{code}</code>}</pre>
      <CopyButton value={code}>
        {({ copied, copy }) => (
          <ActionIcon
            className={classes.copy}
            variant="default"
            aria-label={copied ? t('Copied') : t('Copy')}
            onClick={copy}
          >
            {copied ? <Check size={14} /> : <Copy size={14} />}
          </ActionIcon>
        )}
      </CopyButton>
    </div>
  )
}
