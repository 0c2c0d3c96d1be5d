// Runs the plain C# on the jobs that run.mjs describes. Each listing is compiled in a namespace of its own.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

public static class Driver
{
    static readonly TextWriter Output = new StreamWriter(Console.OpenStandardOutput());

    static string Spell(object value)
    {
        if (value is double number) return number.ToString("R");
        if (value is int || value is bool || value is string) return value.ToString();
        return string.Join(" ", value.GetType().GetFields().Select(field => Spell(field.GetValue(value))));
    }

    public static void watch(params object[] values) => Output.WriteLine(string.Join("\t", values.Select(Spell)));

    static void BruteForceJob(double[] given, List<double[]> items)
    {
        var balls = items.ConvertAll(v => new BRUTE_FORCE.Ball(v[0], v[1], v[2]));
        foreach (var pair in BRUTE_FORCE.BruteForce.PairsOf(balls)) watch("answer", pair.A, pair.B);
    }

    static void GridJob(double[] given, List<double[]> items)
    {
        var grid = new GRID.Grid(given[0], given[1], given[2]);
        try
        {
            foreach (var ball in items.Select((v, id) => new GRID.Ball(id, v[0], v[1], v[2]))) grid.Insert(ball);
        }
        catch (ArgumentException)
        {
            watch("refused");
            return;
        }
        grid.Candidates(given[3], given[4]);
        foreach (var pair in grid.Pairs())
            watch("answer", pair.A.X, pair.A.Y, pair.A.Radius, pair.B.X, pair.B.Y, pair.B.Radius);
    }

    static void HashJob(double[] given, List<double[]> items)
    {
        var hash = new HASH.SpatialHash(given[0]);
        var circle = new HASH.Ball(given[1], given[2], given[3]);
        hash.Insert(circle);
        hash.Rebuild(items.ConvertAll(v => new HASH.Ball(v[0], v[1], v[2])));
        foreach (var ball in hash.Query(circle)) watch("answer", ball);
    }

    static void QuadtreeJob(double[] given, List<double[]> items)
    {
        var tree = new QUADTREE.Quadtree(new QUADTREE.Box(0, 0, given[0], given[0]), (int)given[1]);
        foreach (var v in items) tree.Insert(new QUADTREE.Point(v[0], v[1]));
        foreach (var point in tree.Search(given[2], given[3], given[4])) watch("answer", point);
    }

    static void BvhJob(double[] given, List<double[]> items)
    {
        var root = BVH.Bvh.Build(items.ConvertAll(v => new BVH.Box(v[0], v[1], v[2], v[3])));
        var ray = new BVH.Ray { X = given[0], Y = given[1], Dx = given[2], Dy = given[3] };
        var first = BVH.Bvh.Cast(root, ray, BVH.Hit.None);
        if (first.Item != null) watch("answer", first.T, first.Item);
    }

    public static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        var jobs = new Dictionary<string, Action<double[], List<double[]>>>
        {
            ["BRUTE_FORCE"] = BruteForceJob,
            ["GRID"] = GridJob,
            ["HASH"] = HashJob,
            ["QUADTREE"] = QuadtreeJob,
            ["BVH"] = BvhJob,
        };
        for (string line; (line = Console.ReadLine()) != null;)
        {
            string[] fields = line.Split(';');
            var lists = fields.Skip(1).Select(list => list.Split(' ').Select(double.Parse).ToArray()).ToList();
            jobs[fields[0]](lists[0], lists.Skip(1).ToList());
            Output.WriteLine();
        }
        Output.Flush();
    }
}
