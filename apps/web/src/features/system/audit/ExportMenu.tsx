import { API_BASE, type AuditFilter } from '@drydock/contracts'
import { Button, Menu } from '@mantine/core'
import { Download } from 'lucide-react'
import { t } from '../../../lib/i18n/i18n.ts'

/** Plain links, so that the browser writes a long log to disk as it comes. */
export function ExportMenu({ filter }: { filter: AuditFilter }) {
  const given = Object.entries(filter).flatMap(([name, value]) => (value ? [[name, value]] : []))
  const item = (format: string, label: string) => (
    <Menu.Item
      component="a"
      download
      href={`${API_BASE}/audit/export/?${new URLSearchParams([...given, ['format', format]])}`}
    >
      {label}
    </Menu.Item>
  )
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button variant="default" size="xs" leftSection={<Download size={14} />}>
          {t('Export')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {item('csv', 'CSV')}
        {item('jsonl', 'JSON Lines')}
      </Menu.Dropdown>
    </Menu>
  )
}
