using System;

/// <summary>A plain match-3 engine, such as a team has already. It knows nothing of Permille.</summary>
public sealed class GemBoard
{
    public const int Empty = -1;

    private readonly bool[,] matched;

    public GemBoard(int width, int height)
    {
        (Width, Height, Gems, matched) = (width, height, new int[width, height], new bool[width, height]);
    }

    public int Width { get; }

    public int Height { get; }

    /// <summary>Each cell's colour, by column and row.</summary>
    public int[,] Gems { get; }

    public void Swap(int x, int y, int toX, int toY) => (Gems[x, y], Gems[toX, toY]) = (Gems[toX, toY], Gems[x, y]);

    public bool CanSwap(int x, int y, int toX, int toY)
    {
        if (toX >= Width || toY >= Height) return false;
        Swap(x, y, toX, toY);
        bool matches = IsInRun(x, y) || IsInRun(toX, toY);
        Swap(x, y, toX, toY);
        return matches;
    }

    /// <summary>Empties every run of three or more, and returns how many cells that was.</summary>
    public int Clear()
    {
        int count = 0;
        for (int cell = 0; cell < Gems.Length; cell++) matched[cell % Width, cell / Width] = IsInRun(cell % Width, cell / Width);
        for (int cell = 0; cell < Gems.Length; cell++)
        {
            if (!matched[cell % Width, cell / Width]) continue;
            Gems[cell % Width, cell / Width] = Empty;
            count++;
        }
        return count;
    }

    public void Fall()
    {
        for (int x = 0; x < Width; x++)
        {
            for (int y = Height - 1, floor = y; y >= 0; y--)
            {
                if (Gems[x, y] != Empty) Swap(x, y, x, floor--);
            }
        }
    }

    public void Refill(Func<int> color)
    {
        for (int cell = 0; cell < Gems.Length; cell++)
        {
            if (Gems[cell % Width, cell / Width] == Empty) Gems[cell % Width, cell / Width] = color();
        }
    }

    private bool IsInRun(int x, int y) => Gems[x, y] != Empty && (Like(x, y, 1, 0) + Like(x, y, -1, 0) >= 2 || Like(x, y, 0, 1) + Like(x, y, 0, -1) >= 2);

    private int Like(int x, int y, int stepX, int stepY)
    {
        int count = 0;
        for (int color = Gems[x, y]; (uint)(x += stepX) < Width && (uint)(y += stepY) < Height && Gems[x, y] == color;) count++;
        return count;
    }
}
