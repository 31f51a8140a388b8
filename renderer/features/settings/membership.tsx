import { CheckboxField } from '../../ui/fields.tsx';

/** Adds or removes one id. The result is sorted, so that the saved file does not depend on the order of clicks. */
export function withMember(ids: readonly number[], id: number, isMember: boolean): number[] {
  return [...ids.filter((each) => each !== id), ...(isMember ? [id] : [])].sort((a, b) => a - b);
}

interface MembershipProps {
  elements: readonly { id: number; name: string }[];
  members: readonly number[];
  /** The last member cannot be taken out. */
  keepOne?: boolean;
  onCommit(id: number, isMember: boolean): void;
}

/** A checkbox for each element. */
export function Membership({ elements, members, keepOne, onCommit }: MembershipProps) {
  return (
    <div className="membership">
      {elements.map(({ id, name }) => (
        <CheckboxField
          key={id}
          label={name}
          value={members.includes(id)}
          disabled={keepOne && members.length === 1 && members[0] === id}
          onCommit={(isMember) => onCommit(id, isMember)}
        />
      ))}
    </div>
  );
}
