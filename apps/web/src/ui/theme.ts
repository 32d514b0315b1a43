import { createTheme, type CSSVariablesResolver } from '@mantine/core'
import { t } from '../lib/i18n.ts'

const closeButtonProps = {
  // A getter, since the theme is made before the language has loaded.
  get 'aria-label'() {
    return t('Close')
  },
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
    Menu: { defaultProps: { shadow: 'md' } },
    Notification: { defaultProps: { closeButtonProps } },
    Popover: { defaultProps: { shadow: 'md' } },
    Tooltip: { defaultProps: { openDelay: 300, fz: 'xs' } },
    Modal: {
      defaultProps: { padding: 'lg', radius: 'md' },
      styles: { title: { fontWeight: 620, fontSize: '1rem' } },
    },
  },
})

/** Each colour meets WCAG AA as text on its scheme's surfaces, and on its own tint. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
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
  },
})
