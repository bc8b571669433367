const column = (slot: number) => (slot - 1) % 4;

/** Two slots of one column change places, or else their whole columns do. */
export function exchanged(order: number[], one: number, other: number): number[] {
  const [a, b] = [column(one), column(other)];
  const source = (index: number) => {
    if (a === b) return index % 4 === a ? (index + 4) % 8 : index;
    return index + (index % 4 === a ? b - a : index % 4 === b ? a - b : 0);
  };
  return order.map((_, index) => order[source(index)] as number);
}
