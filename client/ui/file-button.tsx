import { useRef, type ComponentProps } from 'react';
import { Button } from './button';

interface Props extends ComponentProps<typeof Button> {
  accept?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** A button that opens the device's file picker. */
export function FileButton({ accept, multiple, onFiles, ...props }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...props} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Or choosing the same file again would say nothing.
          target.value = '';
        }}
      />
    </>
  );
}
