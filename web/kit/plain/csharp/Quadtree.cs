// A quadtree splits a full node into four.
// Every point must lie inside the root's box.

using System;
using System.Collections.Generic;

public struct Point
{
    public readonly double X, Y;

    public Point(double x, double y)
    {
        X = x;
        Y = y;
    }
}

public struct Box
{
    public readonly double MinX, MinY, MaxX, MaxY;

    public Box(
        double minX, double minY,
        double maxX, double maxY)
    {
        MinX = minX;
        MinY = minY;
        MaxX = maxX;
        MaxY = maxY;
    }
}

public class Quadtree
{
    const int MaxDepth = 8;
    readonly Box box;
    readonly Point center;
    readonly int capacity, depth;
    // Only a leaf holds points.
    readonly List<Point> points = new List<Point>();
    readonly List<Quadtree> children =
        new List<Quadtree>();

    public Quadtree(
        Box box, int capacity, int depth = 0)
    {
        this.box = box;
        this.capacity = capacity;
        this.depth = depth;
        center = new Point(
            (box.MinX + box.MaxX) / 2,
            (box.MinY + box.MaxY) / 2);
    }

    static double Distance(Point p, double x, double y)
    {
        double dx = p.X - x, dy = p.Y - y;
        return Math.Sqrt(dx * dx + dy * dy);
    }

    // Find the point of a box nearest to (x, y).
    static Point NearestIn(Box box, double x, double y)
    {
        return new Point(
            Math.Min(Math.Max(x, box.MinX), box.MaxX),
            Math.Min(Math.Max(y, box.MinY), box.MaxY));
    }

    // 0 and 1 are at the top, 2 and 3 below.
    int QuadrantOf(Point point)
    {
        int right = point.X >= center.X ? 1 : 0;
        int below = point.Y >= center.Y ? 1 : 0;
        return right + 2 * below;
    }

    // Take a point down to its leaf.
    public void Insert(Point point)
    {
        if (children.Count > 0)
        {
            int quadrant = QuadrantOf(point); // @descend
            children[quadrant].Insert(point);
        }
        else
        {
            points.Add(point); // @store
            SplitIfFull();
        }
    }

    void SplitIfFull()
    {
        if (points.Count <= capacity) return;
        // Equal points would split without end.
        if (depth == MaxDepth) return;
        AddChildren(); // @split
        foreach (Point point in points)
        {
            int quadrant = QuadrantOf(point);
            children[quadrant].points.Add(point); // @move
        }
        points.Clear();
        // They may all have gone to one child.
        foreach (Quadtree child in children)
            child.SplitIfFull();
    }

    void AddChildren()
    {
        double x = center.X, y = center.Y;
        Box[] quarters =
        {
            new Box(box.MinX, box.MinY, x, y),
            new Box(x, box.MinY, box.MaxX, y),
            new Box(box.MinX, y, x, box.MaxY),
            new Box(x, y, box.MaxX, box.MaxY),
        };
        foreach (Box quarter in quarters)
            children.Add(new Quadtree(
                quarter, capacity, depth + 1));
    }

    // Find the points in a circle.
    public List<Point> Search( // @search
        double x, double y, double radius)
    {
        var found = new List<Point>();
        Point nearest = NearestIn(box, x, y);
        double gap = Distance(nearest, x, y);
        // Prune a box that is out of reach.
        if (gap > radius) return found; // @prune
        foreach (Point point in points)
        {
            if (Distance(point, x, y) <= radius) // @test
                found.Add(point);
        }
        foreach (Quadtree child in children)
            found.AddRange(child.Search(x, y, radius));
        return found;
    }
}

// An example: the circle holds one point.
public static class Example
{
    public static void Main()
    {
        var tree = new Quadtree(new Box(0, 0, 8, 8), 2);
        tree.Insert(new Point(1, 1));
        tree.Insert(new Point(6, 2));
        tree.Insert(new Point(2, 6));
        foreach (Point point in tree.Search(7, 1, 1.5))
            Console.WriteLine($"{point.X} {point.Y}");
    }
}
