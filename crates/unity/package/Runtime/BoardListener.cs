#nullable enable
using System;

namespace Permille
{
    /// <summary>Hears a move's events, each by a method of its own. Override those that your game shows. A piece is a place in <see cref="Level.PieceKinds"/>.</summary>
    public abstract class BoardListener
    {
        /// <summary>Hears each of these, in order.</summary>
        public void Hear(ArraySegment<BoardEvent> events)
        {
            foreach (BoardEvent happened in events) Hear(happened);
        }

        /// <summary>Calls the method for one event.</summary>
        public void Hear(BoardEvent happened)
        {
            switch (happened.Kind)
            {
                case EventKind.Step: OnStep(); break;
                case EventKind.Swapped: OnSwapped(happened.Cell, happened.To); break;
                case EventKind.Cleared: OnCleared(happened.Cell); break;
                case EventKind.Dropped: OnDropped(happened.Cell); break;
                case EventKind.Fell: OnFell(happened.Cell, happened.To); break;
                case EventKind.Spawned: OnSpawned(happened.Cell, happened.Tile); break;
                case EventKind.Scored: OnScored(happened.Value); break;
                case EventKind.Hit: OnHit(happened.Cell, happened.Piece); break;
                case EventKind.Struck: OnStruck(happened.Cell, happened.Piece); break;
                case EventKind.Placed: OnPlaced(happened.Cell, happened.Piece, (int)happened.Value); break;
                case EventKind.Moved: OnMoved(happened.Cell, happened.To, happened.Piece); break;
                case EventKind.Carried: OnCarried(happened.Cell, happened.To); break;
                case EventKind.Tinted: OnTinted(happened.Cell, happened.Piece, (int)happened.Value); break;
                case EventKind.Ticked: OnTicked(happened.Cell, happened.Piece, (int)happened.Value); break;
                case EventKind.Counted: OnCounted(happened.Piece, (int)happened.Value); break;
                case EventKind.MovesAdded: OnMovesAdded((int)happened.Value); break;
                case EventKind.Fired: OnFired(happened.Cell); break;
                case EventKind.Blasted: OnBlasted(happened.Cell); break;
                case EventKind.Targeted: OnTargeted(happened.Cell); break;
                case EventKind.Triggered: OnTriggered(happened.Cell, happened.Piece); break;
                case EventKind.Reshuffled: OnReshuffled(); break;
                case EventKind.NextBoard: OnNextBoard((int)happened.Value); break;
            }
        }

        /// <summary>What follows is to be shown after what came before. Events between two of these happen together.</summary>
        protected virtual void OnStep() { }

        /// <summary>Two cells exchanged their tiles.</summary>
        protected virtual void OnSwapped(Cell first, Cell second) { }

        /// <summary>The tile in a cell was removed, with anything that rode on it.</summary>
        protected virtual void OnCleared(Cell cell) { }

        /// <summary>The tile in a cell left the board by an exit.</summary>
        protected virtual void OnDropped(Cell cell) { }

        /// <summary>A tile fell into an empty cell, with anything that rides on it.</summary>
        protected virtual void OnFell(Cell source, Cell target) { }

        /// <summary>A cell has a new tile, in place of any that it had.</summary>
        protected virtual void OnSpawned(Cell cell, Tile tile) { }

        /// <summary>The player scored.</summary>
        protected virtual void OnScored(long points) { }

        /// <summary>A piece lost a hit. If that was its last, it is gone.</summary>
        protected virtual void OnHit(Cell cell, int piece) { }

        /// <summary>A piece was hit, but is unbreakable.</summary>
        protected virtual void OnStruck(Cell cell, int piece) { }

        /// <summary>A cell has a new piece, or with no hits has lost one. A large piece has a call for each cell.</summary>
        protected virtual void OnPlaced(Cell cell, int piece, int hits) { }

        /// <summary>A piece moved. If it stands in a tile's place, any tile there went the other way.</summary>
        protected virtual void OnMoved(Cell source, Cell target, int piece) { }

        /// <summary>A belt took what was in one cell to another. All those before the next step happen at once.</summary>
        protected virtual void OnCarried(Cell source, Cell target) { }

        /// <summary>A piece has new colours, with a bit for each.</summary>
        protected virtual void OnTinted(Cell cell, int piece, int colorMask) { }

        /// <summary>A piece's own counter has a new value.</summary>
        protected virtual void OnTicked(Cell cell, int piece, int value) { }

        /// <summary>One of the level's counters has a new value.</summary>
        protected virtual void OnCounted(int counter, int value) { }

        /// <summary>The player got more moves, or lost some.</summary>
        protected virtual void OnMovesAdded(int moves) { }

        /// <summary>The special in a cell went off.</summary>
        protected virtual void OnFired(Cell cell) { }

        /// <summary>A blast covered a cell.</summary>
        protected virtual void OnBlasted(Cell cell) { }

        /// <summary>A homing special flew to a cell.</summary>
        protected virtual void OnTargeted(Cell cell) { }

        /// <summary>A trigger of a piece acted.</summary>
        protected virtual void OnTriggered(Cell cell, int piece) { }

        /// <summary>There was no move, so the tiles that follow are dealt again.</summary>
        protected virtual void OnReshuffled() { }

        /// <summary>The level went on to another of its boards. Draw it afresh.</summary>
        protected virtual void OnNextBoard(int board) { }
    }
}
