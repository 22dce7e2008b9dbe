using System;
using Permille;

// ANCHOR: game
/// <summary>A game of <see cref="GemBoard"/> by a player who takes any legal swap.</summary>
public sealed class Gems : IGame
{
    private readonly GemBoard board = new GemBoard(8, 8);

    public TrialResult Play(Trial trial)
    {
        int colors = trial.Config["colors"].AsInt(), limit = trial.Config["moves"].AsInt(), quota = trial.Config["quota"].AsInt();
        if (colors < 4) throw new ConfigRefusedException("with fewer than 4 colours a cascade hardly ends");
        SeededRandom luck = trial.Luck;
        Func<int> anyColor = () => luck.Below(colors);

        Array.Clear(board.Gems, 0, board.Gems.Length);
        Cascade(anyColor);
        int cleared = 0, moves = 0;
        for (; cleared < quota && moves < limit && SwapAny(luck); moves++) cleared += Cascade(anyColor);
        return new TrialResult(cleared >= quota, moves) { Score = 10 * cleared, ProgressPermille = Math.Min(1000, 1000 * cleared / quota) };
    }
    // ANCHOR_END: game

    private int Cascade(Func<int> anyColor)
    {
        int total = 0;
        for (int count; (count = board.Clear()) > 0; total += count)
        {
            board.Fall();
            board.Refill(anyColor);
        }
        return total;
    }

    /// <summary>Takes the first legal swap after a random place.</summary>
    private bool SwapAny(SeededRandom luck)
    {
        for (int first = luck.Below(128), tried = 0; tried < 128; tried++)
        {
            int swap = (first + tried) % 128, x = swap / 2 % 8, y = swap / 16, toX = x + swap % 2, toY = y + 1 - swap % 2;
            if (!board.CanSwap(x, y, toX, toY)) continue;
            board.Swap(x, y, toX, toY);
            return true;
        }
        return false;
    }
}
