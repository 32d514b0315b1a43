import logo from './logo.svg'

export const Logo = ({ size = 32 }: { size?: number }) => (
  <img src={logo} alt="" width={size} height={size} />
)
