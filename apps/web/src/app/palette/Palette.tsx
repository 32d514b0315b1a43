import { Loader, Modal, Text, UnstyledButton } from '@mantine/core'
import { Search } from 'lucide-react'
import { useEffect, useId, useState, type KeyboardEvent } from 'react'
import { useNavigate } from 'react-router-dom'
import { t } from '../../lib/i18n/i18n.ts'
import type { Command } from './command.ts'
import classes from './Palette.module.css'
import { useCommands } from './use-commands.tsx'

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 }

export function Palette({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate()
  const id = useId()
  const [search, setSearch] = useState('')
  const [position, setPosition] = useState(0)
  const { groups, isPending, isError } = useCommands(search)
  const commands = groups.flatMap((group) => group.commands)
  const active = commands[position] ?? commands[0]
  const idOf = (command: Command) => `${id}-${commands.indexOf(command)}`
  const activeId = active && idOf(active)

  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' })
  }, [activeId])

  function choose({ run }: Command) {
    onClose()
    if (typeof run === 'string') void navigate(run)
    else run()
  }

  function press(event: KeyboardEvent) {
    const step = STEPS[event.key]
    if (!active || event.nativeEvent.isComposing || (!step && event.key !== 'Enter')) return
    event.preventDefault()
    if (step) setPosition((commands.indexOf(active) + step + commands.length) % commands.length)
    else choose(active)
  }

  return (
    <Modal.Root opened onClose={onClose} size={600} yOffset="12vh" radius="md">
      <Modal.Overlay backgroundOpacity={0.4} />
      <Modal.Content aria-label={t('Search and commands')}>
        <div className={classes.search}>
          {isPending ? <Loader size={16} /> : <Search size={16} />}
          <input
            data-autofocus
            role="combobox"
            aria-label={t('Find a project, an issue or an action')}
            placeholder={t('Find a project, an issue or an action')}
            aria-expanded={commands.length > 0}
            aria-controls={id}
            aria-activedescendant={activeId}
            autoComplete="off"
            maxLength={256}
            value={search}
            onChange={({ target }) => {
              setSearch(target.value)
              setPosition(0)
            }}
            onKeyDown={press}
          />
        </div>
        <div id={id} role="listbox" aria-label={t('Results')} className={classes.results}>
          {groups.map(({ title, commands: ofGroup }) => (
            <div key={title} role="group" aria-label={title}>
              <div className={classes.title} aria-hidden>
                {title}
              </div>
              {ofGroup.map((command) => (
                <UnstyledButton
                  tabIndex={-1}
                  key={idOf(command)}
                  id={idOf(command)}
                  role="option"
                  aria-selected={command === active}
                  className={classes.command}
                  onPointerMove={() => setPosition(commands.indexOf(command))}
                  onClick={() => choose(command)}
                >
                  {command.icon}
                  <bdi>{command.label}</bdi>
                  {command.hint && <small>{command.hint}</small>}
                </UnstyledButton>
              ))}
            </div>
          ))}
        </div>
        {(isError || (commands.length === 0 && !isPending)) && (
          <Text role="status" size="sm" c="dimmed" ta="center" p="lg">
            {isError ? t('Failed loading issues') : t('Nothing matches')}
          </Text>
        )}
      </Modal.Content>
    </Modal.Root>
  )
}
