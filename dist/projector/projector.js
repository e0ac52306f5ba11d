/** The Spatial Layout Projector: z = W·box + b. */
export function project(box, { weight, bias }) {
    return bias.map((b, row) => box.reduce((sum, value, column) => sum + weight[4 * row + column] * value, b));
}
