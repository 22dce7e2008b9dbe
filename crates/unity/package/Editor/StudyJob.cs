#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Text;
using static Permille.Interop;

namespace Permille.Tuning
{
    /// <summary>A study under way. Your game is called only from <see cref="Poll(TimeSpan)"/>, on the thread that calls that. Disposing of the job cancels it.</summary>
    public sealed class StudyJob : NativeObject
    {
        private readonly TrialPlayer? player;
        private readonly Stopwatch clock = new Stopwatch();
        private bool hasAsked;
        private Answer? answer;

        internal StudyJob(IntPtr handle, IGame? game) : base(new StudyHandle(handle))
        {
            player = game is null ? null : new TrialPlayer(game);
        }

        /// <summary>How far it has come, once it has said.</summary>
        public StudyProgress? Progress { get; private set; }

        /// <summary>The trials that your game has played.</summary>
        public long TrialsPlayed { get; private set; }

        /// <summary>What it found. It outlasts the job.</summary>
        /// <exception cref="InvalidOperationException">It has not finished.</exception>
        public Answer Answer => answer ?? throw new InvalidOperationException("The study has not finished: poll it until that returns true.");

        /// <summary>Plays your game's trials for about this long, and says whether the study has finished. It overruns by at most one trial.</summary>
        /// <exception cref="PermilleException">The study is wrong, or your game is not deterministic.</exception>
        /// <exception cref="OperationCanceledException">It has been cancelled.</exception>
        /// <remarks>Whatever your game throws comes out of here, and cancels the study.</remarks>
        public bool Poll(TimeSpan budget) => Poll(budget, false);

        /// <summary>Writes the answer's files into a folder, whole or not at all, as <c>--out</c> does. Returns a notice for anything that had to be moved aside.</summary>
        /// <exception cref="PermilleException">The study has not finished, or the files cannot be written.</exception>
        public IReadOnlyList<string> WriteResults(string folder)
        {
            StudyHandle.Check(StudyNative.permille_job_write(Handle, Utf8(folder, nameof(folder)), out Reply notices));
            return notices.ToJson().ToArray(notice => notice.AsString());
        }

        /// <summary>Stops it, unless it has finished. This may be called from any thread.</summary>
        public void Cancel() => StudyHandle.Check(StudyNative.permille_job_cancel(Handle));

        internal bool Poll(TimeSpan budget, bool mayIdle)
        {
            try
            {
                clock.Restart();
                while (answer is null && Step(budget, mayIdle) && clock.Elapsed < budget)
                {
                }
            }
            catch when (!Handle.IsClosed)
            {
                Cancel();
                throw;
            }
            StudyHandle.Check(StudyNative.permille_job_progress(Handle, out Reply json));
            if (json.ToJson() is { IsNull: false } news) Progress = new StudyProgress(news);
            return answer is not null;
        }

        /// <summary>Returns false if there is nothing to do.</summary>
        private bool Step(TimeSpan budget, bool mayIdle)
        {
            // The next trials are usually moments away. A study that has asked for none is left to its own threads.
            long micros = mayIdle || hasAsked ? Math.Clamp((budget - clock.Elapsed).Ticks / 10, 0, 50_000) : 0;
            StudyHandle.Check(StudyNative.permille_job_poll(Handle, (uint)micros, out JobState state));
            if (state == JobState.Finished) answer = new Answer(Handle);
            if (state != JobState.Asking) return mayIdle || hasAsked;
            if (player is null) throw new InvalidOperationException("The study's game is `external`, so give it an IGame to play that.");
            hasAsked = true;
            if (!player.HasTrials)
            {
                StudyHandle.Check(StudyNative.permille_job_request(Handle, out Reply request));
                player.Begin(request.ToString());
            }
            do
            {
                player.PlayNext();
                TrialsPlayed++;
            }
            while (player.HasTrials && clock.Elapsed < budget);
            if (!player.HasTrials) StudyHandle.Check(StudyNative.permille_job_reply(Handle, Utf8(player.TakeLines(), "lines")));
            return true;
        }
    }

    /// <summary>How far a study has come.</summary>
    public sealed class StudyProgress
    {
        internal StudyProgress(JsonValue json)
        {
            (Unit, Done, Total) = (json["unit"].AsString(), json["done"].AsLong(), json["total"].AsLong());
        }

        /// <summary>What is counted, such as <c>trials</c> or <c>levels</c>.</summary>
        public string Unit { get; }

        /// <summary>How many are finished.</summary>
        public long Done { get; }

        /// <summary>How many there are.</summary>
        public long Total { get; }

        /// <summary>The share that is finished, from 0 to 1.</summary>
        public float Fraction => Total == 0 ? 0 : (float)Done / Total;

        /// <inheritdoc/>
        public override string ToString() => $"{Done} of {Total} {Unit}";
    }

    /// <summary>What a study found.</summary>
    public sealed class Answer
    {
        internal Answer(System.Runtime.InteropServices.SafeHandle job)
        {
            StudyHandle.Check(StudyNative.permille_job_answer(job, out Reply json));
            JsonValue parts = json.ToJson();
            (IsYes, Report) = (parts[0].AsBool(), parts[1].AsString());
            var files = new Dictionary<string, byte[]>();
            foreach (JsonValue name in parts[2].Items)
            {
                StudyHandle.Check(StudyNative.permille_job_file(job, Utf8(name.AsString(), "name"), out Reply content));
                files[name.AsString()] = content.ToBytes();
            }
            (Files, Result) = (files, JsonValue.Parse(Encoding.UTF8.GetString(files["result.json"])));
        }

        /// <summary>False if the question was answered with a no, such as a target that was not hit.</summary>
        public bool IsYes { get; }

        /// <summary>The report as the command line prints it.</summary>
        public string Report { get; }

        /// <summary>The result document.</summary>
        public JsonValue Result { get; }

        /// <summary>The name and content of all that <c>permille run --out</c> writes.</summary>
        public IReadOnlyDictionary<string, byte[]> Files { get; }
    }
}
