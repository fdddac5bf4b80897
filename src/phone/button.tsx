import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from './art.js';

interface ButtonProps extends ComponentProps<'button'> {
  readonly icon?: IconName;
}

/** Large and gold, unless it is given another class. */
export function Button({ icon, children, ...attributes }: ButtonProps): ReactNode {
  return (
    <button type="button" className="big" {...attributes}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
