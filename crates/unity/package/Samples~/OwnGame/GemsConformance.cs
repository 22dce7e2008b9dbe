using Permille;

// ANCHOR: all
/// <summary>Lets the conformance checker play <see cref="GemBoard"/>.</summary>
public sealed class GemsConformance : IMatch3Engine
{
    public bool Play(Position position, Move move)
    {
        var board = new GemBoard(position.Width, position.Height);
        for (int x = 0; x < board.Width; x++)
        {
            for (int y = 0; y < board.Height; y++) board.Gems[x, y] = position[x, y].Color ?? GemBoard.Empty;
        }
        if (!board.CanSwap(move.From.Column, move.From.Row, move.To.Column, move.To.Row)) return false;
        board.Swap(move.From.Column, move.From.Row, move.To.Column, move.To.Row);
        position.Points = 10 * board.Clear();
        board.Fall();
        for (int x = 0; x < board.Width; x++)
        {
            for (int y = 0; y < board.Height; y++) position[x, y] = board.Gems[x, y] == GemBoard.Empty ? default : new Tile(TileKind.Plain, board.Gems[x, y]);
        }
        return true;
    }
}
// ANCHOR_END: all
