import { DEFAULT_SORT } from '@drydock/contracts'
import { Button, Menu } from '@mantine/core'
import { ArrowDownWideNarrow, Check } from 'lucide-react'
import { t } from '../../../../lib/i18n/i18n.ts'
import type { ListView } from './use-list-view.ts'

export function SortMenu({ view }: { view: ListView }) {
  const current = view.filter.sort ?? DEFAULT_SORT
  const orders = new Map([
    ['-totalScore', t('Most severe')],
    ['totalScore', t('Least severe')],
    ['sla', t('Due first')],
    ['-number', t('Newest')],
    ['number', t('Oldest')],
    ['-updated', t('Last changed')],
    ['status', t('Status')],
    ['name', t('Name')],
  ])
  const label = orders.get(current) ?? t('Custom order')

  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button
          variant="default"
          size="xs"
          aria-label={t('Sort: {order}', { order: label })}
          leftSection={<ArrowDownWideNarrow size={14} />}
        >
          {label}
        </Button>
      </Menu.Target>
      <Menu.Dropdown miw={170}>
        {[...orders].map(([sort, name]) => (
          <Menu.Item
            key={sort}
            rightSection={sort === current && <Check size={14} />}
            onClick={() => view.set('sort', sort === DEFAULT_SORT ? undefined : sort)}
          >
            {name}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  )
}
