import { createTheme, type CSSVariablesResolver } from '@mantine/core'
import { t } from '../lib/i18n/i18n.ts'

const closeButtonProps = {
  // A getter, since the theme is made before the language has loaded.
  get 'aria-label'() {
    return t('Close')
  },
}

/** The list itself scrolls. To a screen reader, a scrolling box inside it is out of the keyboard's reach. */
const scrollingList = {
  defaultProps: { withScrollArea: false },
  styles: { options: { maxHeight: 220, overflowY: 'auto' } },
}

export const theme = createTheme({
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  fontFamilyMonospace: "'JetBrains Mono Variable', ui-monospace, monospace",
  fontSizes: { xs: '0.75rem', sm: '0.84375rem', md: '0.90625rem', lg: '1rem', xl: '1.25rem' },
  headings: {
    fontWeight: '620',
    sizes: {
      h1: { fontSize: '1.25rem', lineHeight: '1.3' },
      h2: { fontSize: '1rem', lineHeight: '1.4' },
      h3: { fontSize: '0.90625rem', lineHeight: '1.4' },
    },
  },
  primaryColor: 'accent',
  primaryShade: 6,
  colors: {
    accent: [
      '#eef3ff',
      '#dbe5fd',
      '#b7cafa',
      '#93b0f7',
      '#7b9ff5',
      '#4673e6',
      '#2557d6',
      '#1d48b5',
      '#193c94',
      '#16327a',
    ],
    gray: [
      '#f8f9fa',
      '#f1f3f5',
      '#e7e9ed',
      '#dcdfe4',
      '#c5cad2',
      '#9aa1ad',
      '#636b78',
      '#484f5b',
      '#30353e',
      '#1b1e24',
    ],
    dark: [
      '#e4e6eb',
      '#c3c7cf',
      '#9ca3af',
      '#858c99',
      '#3a3f49',
      '#2b2f37',
      '#21242b',
      '#181a20',
      '#131519',
      '#0e0f12',
    ],
    red: [
      '#fff1f1',
      '#ffdfdf',
      '#ffc2c2',
      '#ff9c9c',
      '#ff8585',
      '#e54848',
      '#c92a2a',
      '#ad2020',
      '#921b1b',
      '#761717',
    ],
  },
  defaultRadius: 6,
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Button: { defaultProps: { fw: 550 } },
    // The placeholder is no item, and a menu may hold only those.
    Menu: { defaultProps: { shadow: 'md', withInitialFocusPlaceholder: false } },
    Autocomplete: scrollingList,
    MultiSelect: scrollingList,
    Select: scrollingList,
    TagsInput: scrollingList,
    Notification: { defaultProps: { closeButtonProps } },
    Popover: { defaultProps: { shadow: 'md' } },
    Tooltip: { defaultProps: { openDelay: 300, fz: 'xs' } },
    Modal: {
      defaultProps: { padding: 'lg', radius: 'md', overlayProps: { backgroundOpacity: 0.4 } },
      styles: {
        title: { fontWeight: 620, fontSize: '1rem', lineHeight: 1.3, overflowWrap: 'anywhere' },
      },
    },
  },
})

/** Each colour meets WCAG AA as text on its scheme's surfaces; those for charts, as large text. */
export const cssVariables: CSSVariablesResolver = () => ({
  // The severities' own hues, brighter, for dots and charts. They are not for text.
  variables: {
    '--severity-critical-fill': '#c81e4b',
    '--severity-high-fill': '#ee7130',
    '--severity-medium-fill': '#e3b223',
    '--severity-low-fill': '#35a3c2',
    '--severity-info-fill': '#8d95a3',
    '--severity-unscored-fill': '#bcc2cc',
  },
  light: {
    '--mantine-color-text': '#1b1e24',
    '--mantine-color-placeholder': '#6f7683',
    '--surface-sunken': '#f7f8fa',
    '--surface-hover': '#f1f3f5',
    '--surface-selected': '#eef3ff',
    '--line': '#e4e7eb',
    '--accent-text': '#2557d6',
    '--tone-bad': '#b91c1c',
    '--tone-warning': '#92580a',
    '--tone-good': '#1a7338',
    '--severity-critical': '#a8123c',
    '--severity-high': '#a63608',
    '--severity-medium': '#7d5700',
    '--severity-low': '#0c6479',
    '--severity-info': '#59616e',
    '--severity-unscored': '#59616e',
    '--chart-green': '#1f8a4c',
    '--chart-orange': '#d2600a',
    '--chart-deep-purple': '#6d45d9',
    '--chart-deeper-purple': '#3b3596',
    '--chart-grey': '#737b88',
    '--chart-magenta': '#c2258a',
    '--chart-sky-blue': '#1683c4',
  },
  dark: {
    '--mantine-color-error': '#ff8585',
    '--surface-sunken': '#131519',
    '--surface-hover': '#21242b',
    '--surface-selected': '#1d2740',
    '--line': '#2a2e36',
    '--accent-text': '#93b0f7',
    '--tone-bad': '#ff8f8f',
    '--tone-warning': '#f0b849',
    '--tone-good': '#63cf85',
    '--severity-critical': '#ff85a3',
    '--severity-high': '#ff9f66',
    '--severity-medium': '#e8c24d',
    '--severity-low': '#62c6de',
    '--severity-info': '#a6adb9',
    '--severity-unscored': '#a6adb9',
    '--chart-green': '#52c17c',
    '--chart-orange': '#f5a04a',
    '--chart-deep-purple': '#a98cff',
    '--chart-deeper-purple': '#7c83e8',
    '--chart-grey': '#8f97a4',
    '--chart-magenta': '#f076c0',
    '--chart-sky-blue': '#5fbcf0',
  },
})
