using System;
using Permille.Tuning;
using UnityEditor;
using UnityEngine;

// ANCHOR: all
public static class TuneGems
{
    [MenuItem("Permille/Tune Gems")]
    public static void Tune()
    {
        string file = EditorUtility.OpenFilePanel("Choose gems.json", "Assets", "json");
        if (file.Length == 0) return;
        using Study study = Study.Load(file);
        StudyJob job = study.Start(new Gems());
        EditorApplication.update += Update;

        void Update()
        {
            bool isOver = true;
            try
            {
                if (job.Poll(TimeSpan.FromMilliseconds(30))) Debug.Log(job.Answer.Report);
                else isOver = EditorUtility.DisplayCancelableProgressBar("Tuning", $"{job.TrialsPlayed} trials", job.Progress?.Fraction ?? 0);
            }
            finally
            {
                if (isOver)
                {
                    EditorApplication.update -= Update;
                    EditorUtility.ClearProgressBar();
                    job.Dispose();
                }
            }
        }
    }
}
// ANCHOR_END: all
