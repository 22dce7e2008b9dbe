using System;
using System.Collections;
using Permille;
using UnityEngine;

/// <summary>Plays a generated episode with no art. Put it on any object, and give it the study's result.json.</summary>
public sealed class EpisodePlayer : MonoBehaviour
{
    private static readonly Color[] Colors = { Color.red, Color.yellow, Color.green, Color.cyan, Color.blue, Color.magenta, Color.white, Color.gray };

    public TextAsset result;

    private Episode episode;
    private Match3Game game;
    private Cell? held;
    private Cell? flash;
    private bool isShowing;

    private void Start()
    {
        episode = Episode.Parse(result.text);
        Level level = episode[PlayerPrefs.GetInt("level") % episode.Count];
        try
        {
            game = Match3Game.Load(level, PlayerPrefs.GetString("save"));
        }
        catch (PermilleException)
        {
            // There is no save, or the level has been retuned since.
            Deal(0);
        }
    }

    private void Deal(int levelsOn)
    {
        int index = (PlayerPrefs.GetInt("level") + levelsOn) % episode.Count;
        PlayerPrefs.SetInt("level", index);
        game?.Dispose();
        game = new Match3Game(episode[index], (ulong)DateTime.UtcNow.Ticks);
        PlayerPrefs.SetString("save", game.Save());
    }

    private void Press(Cell cell)
    {
        bool played = game.TryPlay(new Move(held ?? cell, cell), out ArraySegment<BoardEvent> events);
        held = played ? (Cell?)null : cell;
        if (played) StartCoroutine(Show(events));
    }

    // A real game moves its sprites here, with a BoardListener.
    private IEnumerator Show(ArraySegment<BoardEvent> events)
    {
        PlayerPrefs.SetString("save", game.Save());
        isShowing = true;
        foreach (BoardEvent happened in events)
        {
            if (happened.Kind != EventKind.Cleared) continue;
            flash = happened.Cell;
            yield return null;
        }
        (flash, isShowing) = (null, false);
    }

    private void OnGUI()
    {
        GUI.enabled = !isShowing;
        string status = $"{game.Level.Name}: {game.MovesLeft} moves, {game.Phase}";
        foreach (Goal goal in game.Goals) status += $", {goal.Name} {goal.Left}";
        GUI.Label(new Rect(10, 10, 600, 24), status);
        if (!game.IsOver && GUI.Button(new Rect(10, 36, 100, 24), "Hint")) StartCoroutine(Show(game.Play(game.Hint().Value)));
        if (game.Phase == Phase.OutOfMoves && GUI.Button(new Rect(10, 36, 100, 24), "5 more moves")) StartCoroutine(Show(game.AddMoves(5)));
        if (game.IsOver && GUI.Button(new Rect(120, 36, 100, 24), game.Phase == Phase.Won ? "Next" : "Again")) Deal(game.Phase == Phase.Won ? 1 : 0);
        for (int row = 0; row < game.Level.Height; row++)
        {
            for (int column = 0; column < game.Level.Width; column++) Draw(new Cell(column, row));
        }
    }

    private void Draw(Cell cell)
    {
        Spot spot = game[cell.Column, cell.Row];
        if (spot.Ground != Ground.Cell || cell == flash) return;
        string text = cell == held ? "held" : spot.Tile.Kind > TileKind.Plain ? spot.Tile.Kind.ToString() : "";
        foreach (Piece piece in game.PiecesAt(cell)) text += $"\n{game.Level.PieceKinds[piece.Kind].Name} {piece.Hits}";
        GUI.backgroundColor = spot.Tile.Color is int color ? Colors[color] : Color.black;
        if (GUI.Button(new Rect(10 + 60 * cell.Column, 70 + 60 * cell.Row, 58, 58), text)) Press(cell);
    }

    private void OnDestroy()
    {
        game?.Dispose();
        episode?.Dispose();
    }
}
