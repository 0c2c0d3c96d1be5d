// A grid keeps a list of balls for every cell.
// No ball may be wider than a cell.

using System;
using System.Collections.Generic;
using System.Linq;

public class Ball
{
    public int Id;
    public double X, Y, Radius;

    public Ball(
        int id, double x, double y, double radius)
    {
        Id = id;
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

public class Grid
{
    readonly double size;
    readonly int columns, rows;
    readonly List<Ball>[] cells;

    public Grid(
        double width, double height, double size)
    {
        this.size = size;
        columns = (int)Math.Ceiling(width / size);
        rows = (int)Math.Ceiling(height / size);
        // The cells are stored row after row.
        cells = new List<Ball>[columns * rows];
        for (int i = 0; i < cells.Length; i++)
            cells[i] = new List<Ball>();
    }

    bool HasCell(int column, int row)
    {
        bool across = 0 <= column && column < columns;
        return across && 0 <= row && row < rows;
    }

    // Store a ball in the cell of its centre.
    public void Insert(Ball ball)
    {
        int column = (int)Math.Floor(ball.X / size);
        int row = (int)Math.Floor(ball.Y / size);
        if (!HasCell(column, row))
            throw new ArgumentException(
                "Outside the grid");
        int index = row * columns + column;
        cells[index].Add(ball); // @store
    }

    // The broad phase: look in 3 × 3 cells.
    public List<Ball> Candidates(double x, double y)
    {
        int homeColumn = (int)Math.Floor(x / size);
        int homeRow = (int)Math.Floor(y / size); // @home
        var found = new List<Ball>();
        for (int dy = -1; dy <= 1; dy++)
            for (int dx = -1; dx <= 1; dx++)
            {
                int column = homeColumn + dx;
                int row = homeRow + dy;
                if (!HasCell(column, row)) continue;
                int index = row * columns + column;
                found.AddRange(cells[index]); // @visit
            }
        return found;
    }

    // List the pairs of balls that touch.
    public List<(Ball A, Ball B)> Pairs()
    {
        var pairs = new List<(Ball, Ball)>();
        foreach (Ball a in cells.SelectMany(c => c))
        {
            foreach (Ball b in Candidates(a.X, a.Y))
            {
                // Test each pair only once.
                if (a.Id < b.Id && a.Touches(b))
                    pairs.Add((a, b));
            }
        }
        return pairs; // @pairs
    }
}

// An example: two of three balls touch.
public static class Example
{
    public static void Main()
    {
        var grid = new Grid(250, 200, 50);
        grid.Insert(new Ball(0, 45, 20, 5));
        grid.Insert(new Ball(1, 52, 20, 5));
        grid.Insert(new Ball(2, 130, 20, 5));
        foreach (var pair in grid.Pairs())
            Console.WriteLine($"{pair.A.X} {pair.B.X}");
    }
}
