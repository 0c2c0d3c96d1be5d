// A spatial hash keeps only the cells in use.

using System;
using System.Collections.Generic;

public class Ball
{
    public double X, Y, Radius;

    public Ball(double x, double y, double radius)
    {
        X = x;
        Y = y;
        Radius = radius;
    }

    // The narrow phase: an exact test of two balls.
    public bool Touches(Ball other)
    {
        double dx = X - other.X;
        double dy = Y - other.Y;
        double reach = Radius + other.Radius;
        return dx * dx + dy * dy <= reach * reach;
    }
}

public class SpatialHash
{
    readonly double size;
    // A cell's key leads to its list of balls.
    readonly Dictionary<(int, int), List<Ball>> cells =
        new Dictionary<(int, int), List<Ball>>();

    public SpatialHash(double size) => this.size = size;

    public void Clear() => cells.Clear();

    // Find the column of an x, or the row of a y.
    int CellOf(double coordinate)
    {
        double quotient = coordinate / size; // @divide
        // Round down, also below zero.
        return (int)Math.Floor(quotient); // @floor
    }

    // List the cells under a ball's bounding box.
    List<(int, int)> KeysUnder(Ball ball)
    {
        int left = CellOf(ball.X - ball.Radius);
        int right = CellOf(ball.X + ball.Radius);
        int top = CellOf(ball.Y - ball.Radius);
        int bottom = CellOf(ball.Y + ball.Radius);
        var keys = new List<(int, int)>();
        for (int row = top; row <= bottom; row++)
            for (int col = left; col <= right; col++)
                keys.Add((col, row));
        return keys; // @range
    }

    // Store a ball in every cell under it.
    public void Insert(Ball ball)
    {
        foreach (var key in KeysUnder(ball))
        {
            // A new cell starts with an empty list.
            if (!cells.ContainsKey(key))
                cells[key] = new List<Ball>();
            List<Ball> cell = cells[key];
            cell.Add(ball); // @store
        }
    }

    // After the balls move, store them all again.
    public void Rebuild(List<Ball> balls)
    {
        Clear(); // @rebuild
        foreach (Ball ball in balls) Insert(ball);
    }

    List<Ball> BallsIn((int, int) key)
    {
        if (cells.TryGetValue(key, out var cell))
            return cell;
        return new List<Ball>();
    }

    // Find the balls that touch a circle.
    public List<Ball> Query(Ball circle)
    {
        var seen = new HashSet<Ball>();
        var found = new List<Ball>();
        foreach (var key in KeysUnder(circle))
        {
            List<Ball> cell = BallsIn(key); // @visit
            foreach (Ball ball in cell)
            {
                // A ball can be in several cells.
                if (!seen.Add(ball)) continue;
                bool hit = ball.Touches(circle); // @test
                if (hit) found.Add(ball);
            }
        }
        return found;
    }
}

// An example: the circle touches one ball.
public static class Example
{
    public static void Main()
    {
        var world = new SpatialHash(50);
        world.Insert(new Ball(130, 75, 5));
        world.Insert(new Ball(-10, 20, 5));
        var circle = new Ball(120, 80, 30);
        foreach (Ball ball in world.Query(circle))
            Console.WriteLine($"{ball.X} {ball.Y}");
    }
}
